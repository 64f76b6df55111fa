"""The house rules: a file to a module, or to a part of one."""
