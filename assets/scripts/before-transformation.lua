-- Before the second stage: she has left her place, and the scenery goes on changing without her.
set("transformation")
place("tansy", -60)
place("understudy", 780, 330)
face("understudy", "left")
move("tansy", 500)

aside("The Transformation Scene. One pull of a tab, and it is all somewhere else.")
say("understudy", "This was her favourite. She would pull it twenty times together, and gasp every time.")
say("tansy", "Who’s pulling it now?")
say("understudy", "Habit.")
say("tansy", "Then I’ll jump for where the ground is going to be.")
say("understudy", "That is called hope, dear. We don’t encourage it in walk-ons.")
move("tansy", 1400)
