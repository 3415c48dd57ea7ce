{{ coded_lineup_changes('opta') }}
