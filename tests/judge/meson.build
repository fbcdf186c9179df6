# Problems

# Mistakes
glib_tests += [['judge', 'mistakes', judge_dep]]

# Programs

# Checking

# Test data
