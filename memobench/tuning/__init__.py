"""`rubric tune`, and the workbench for changing a rubric by hand."""
