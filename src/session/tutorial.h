/* The tutorials: what the coach says while the player first meets a level's method. */
#pragma once

#include "session/referee.h"

/* The one idea that belongs to this moment, if any. `in_words` is for plain mode. */
void tutorial_notes(const Referee *referee, bool in_words, Notes *notes);

/* Whether they give the proof of the decision in hand, which can then be drawn too. */
bool tutorial_shows_proof(const Referee *referee);
