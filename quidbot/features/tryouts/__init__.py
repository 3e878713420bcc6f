"""A team against itself, to train or to try out applicants."""
