"""What a set of checks proves: each rule is changed in turn, and the checks are run again."""
