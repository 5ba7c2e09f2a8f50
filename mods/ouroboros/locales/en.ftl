plugin-name = Ouroboros
plugin-description = A map whose road coils in on itself. The smallest mod there is.
