# Problems
glib_tests += [['judge', 'problems', judge_dep]]

# Mistakes
glib_tests += [['judge', 'mistakes', judge_dep]]

# Programs
glib_tests += [['judge', 'programs', judge_dep]]

# Checking

# Test data
