# Problems

# Mistakes

# Programs

# Checking

# Test data
