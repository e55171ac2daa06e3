-- Before Act II: who made the theatre, and why the glove knows every part.
set("sea")
place("tansy", -60)
place("understudy", 780, 330)
face("understudy", "left")
move("tansy", 500)

aside("Interval. Somebody is cranking the sea.")
if run.jeers >= 40 then
  say("understudy", "They booed you. I have waited years to be booed, and you got it in one act.")
elseif run.hits_taken == 0 then
  say("understudy", "Not a crease on you. It’s very bad manners, on a first night.")
else
  say("understudy", "You’re creased. It suits you. You look as though something had happened.")
end
say("tansy", "I’ve only ever seen the sea from behind. It says PORRIDGE OATS.")
say("understudy", "She cut it out herself, with the good scissors. There was a row.")
say("tansy", "You remember her?")
say("understudy", "She drew round her own hand to make me. She was eight. She did all the voices.")
say("tansy", "What was mine like?")
wait(1)
say("understudy", "She never got that far.")
wait(1.2)
say("understudy", "And you are holding that parasol by the wrong end. She bent the crook out of a hairpin, for catching curtain rings.")
say("tansy", "So if I glide into one, I’ll swing? Why are you telling me?")
say("understudy", "I can’t bear to see business wasted.")
sound("call-bell")
say("understudy", "That’s your ferry. I shall be sending some people to sink it.")
move("tansy", 1400)
