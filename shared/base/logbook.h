// A log that never makes its writer wait: a thread passes the lines on, and they are dropped and counted
// while whatever should read them does not.
#pragma once

#include "base/error.h"

#include <stdint.h>
#include <stdio.h>

typedef struct Logbook Logbook;

// `destination` stays open, and its owner's.
Logbook *logbook_open(FILE *destination, Error *error);
// Gives the last lines a second to be read.
void logbook_close(Logbook *logbook);

// For one thread. What is written between two flushes, up to 4,096 bytes, is kept or dropped whole.
FILE *logbook_stream(const Logbook *logbook);
int64_t logbook_dropped(const Logbook *logbook);
