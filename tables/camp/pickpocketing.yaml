# The numbers and commentary of Pickpocketing.
title: Pickpocketing
emoji: 🪙
colour: "#e0b030"
token: coin

rounds: 4
purse: 3          # trinkets that everyone starts with
most_lifted: 2    # one trinket for each net hit, up to this
daring_needs: 2   # hits; a Daring try with fewer is a mishap
forfeit: 1        # handed to the mark after a mishap

idea: quick hands, sharp eyes, and everybody's pockets full of trinkets.
how: Pick a mark and roll Seeker against their Reaction + Mind. Each net hit lifts a trinket, up to {most_lifted}. The fullest pockets win.
mishap: Lose the roll or get fewer than {daring_needs} hits, and you are caught and pay your mark {forfeit} of your trinkets.

cues:
  lift:
    - "{player} bumps into {rival}, apologises, and leaves with {n}."
    - "{player} points at the sky. {rival} looks, and is {n} poorer."
    - "{player} helpfully straightens {rival}'s robes, for a fee of {n}."
  haul:
    - "{player} drifts past {rival} and comes away clinking: {n}."
    - "{player} shakes {rival} warmly by the hand, and by the pocket: {n}."
  empty:
    - "{player} gets a hand into {rival}'s pocket, and finds only fluff."
  miss:
    - "{player} reaches, but {rival} turns at the wrong moment."
    - "{rival} keeps a hand on that pocket until {player} gives up."
    - "{player} sidles up to {rival}, loses heart, and asks the time."
  mishap:
    - "{rival} catches {player} by the wrist, and collects {n}."
    - "{player}'s cuff snags on {rival}'s button. The fine is {n}."
