"""Who may do what: a folder for each feature, and one transaction for each action."""
