plugin-name = @name@
plugin-description = Adds a heavy revolver to the armory.

# An entry's message is its id with a hyphen for the colon. Its numbers are at hand as variables.
@id@-magnum = Magnum
    .description = { $magazine } shots of { $damage } damage.
