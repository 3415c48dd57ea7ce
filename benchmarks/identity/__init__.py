"""The judge of identity: precision and recall of pairs, for kicks and for players."""
