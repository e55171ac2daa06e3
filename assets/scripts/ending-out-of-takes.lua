-- Tansy has no takes left.
set("props")
lights(0.6)
place("tansy", 560)
pose("tansy", "duck")
place("understudy", 740, 760)
face("understudy", "left")

aside("The prop room. A pot of paste. Out front, the overture is starting again.")
move("understudy", 760, 270)
say("understudy", "Hold still. You’ve a corner coming away.")
say("tansy", "You won. You needn’t be kind as well.")
if run.second_house then
  say("understudy", "I’ve heard the line now. I find I should like to hear it again.")
else
  say("understudy", "It was the first time in ninety years that I didn’t know what came next.")
end
pose("tansy", "idle")
say("tansy", "How long does paste take to dry?")
say("understudy", "About as long as an overture.")
