"""What each action does. `actions.perform` is the way in."""
