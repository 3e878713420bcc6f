"""Standings and career cards as drawings, sized to be read at half their width on a phone."""
