// The server's log: one line for each event, with players' text quoted.
#pragma once

#include "net/messages.h"

#include <stdio.h>

typedef struct {
    char text[2 * DISPLAY_NAME_SIZE + 2];
} QuotedName;

// Writes one line, after the time, and escaped by text_escape. A `log` of NULL discards it.
void server_log(FILE *log, const char *format, ...) PRINTF_LIKE(2, 3);
// A valid display name in quotes, escaped so that nothing in it can pass for their end or the line's.
QuotedName server_log_quote(const char *name);
// The time in UTC, in a form that also suits a file's name.
Date server_log_timestamp(void);

// "show", "double_bill" or "duel".
const char *server_log_kind_label(MatchKind kind);
// A cause in words for the log, and as a metrics label of lower-case letters and underscores.
const char *server_log_cause_text(DisconnectCause cause);
const char *server_log_cause_label(DisconnectCause cause);
