// Whether what came from a server or a file is safe to predict from, to draw and to sound.
#pragma once

#include "net/schema.h"

bool tableau_vet(const Schema *schema, const Programme *programme, const Tableau *tableau);
// For the events of a vetted tableau, whose ring may still hold some of an earlier stage.
bool event_vet(const Rules *rules, const Event *event);
