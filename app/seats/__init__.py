"""Players' phones and the table's television: a face that is served over HTTP."""
