{{ coded_lineup_changes('whoscored') }}
