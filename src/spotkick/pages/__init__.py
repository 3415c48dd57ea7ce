"""The report, the plan, and the shell that they share. They read only the published file."""
