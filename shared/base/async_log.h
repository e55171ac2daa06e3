// A log that never makes its writer wait: a thread passes the lines on, and they are dropped and counted
// while whatever should read them does not.
#pragma once

#include "base/error.h"

#include <stdint.h>
#include <stdio.h>

typedef struct AsyncLog AsyncLog;

// `destination` stays open, and its owner's.
AsyncLog *async_log_open(FILE *destination, Error *error);
// Gives the last lines a second to be read.
void async_log_close(AsyncLog *log);

// For one thread. What is written between two flushes, up to 4,096 bytes, is kept or dropped whole.
FILE *async_log_stream(const AsyncLog *log);
int64_t async_log_dropped(const AsyncLog *log);
