"""Getting people to the pitch: times, answers, reminders and opening the lobby."""
