"""What every feature uses: requests, buttons and a server's settings."""
