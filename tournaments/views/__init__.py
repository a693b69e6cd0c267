"""Lists what a viewer may see of an event. The API and the admin both go through it."""
