plugin-name = Midnight
plugin-description = Statues that move only when you look away. Aim for the head, and hold out until the twelfth hour.

midnight-box = Mystery Box
    .description = A gun picked by chance, loaded and one level better.

# A later plugin's message replaces the game's.
survivors-zombie = Statue
survivors-knife = Warding Blade
