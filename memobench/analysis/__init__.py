"""Tables computed from saved grades and labels."""
