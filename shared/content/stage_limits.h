// Loading a stage that a player brings to a server. It is judged by counting, never by the clock, and each
// count is checked before the work that it bounds is done. docs/hosting.md lists the limits.
//
// Only the form that stage_to_plain_text writes is read: a finite JSON map with its tiles as lists. So no
// XML parser or inner decompressor sees it, and its cost in memory is in step with its size.
#pragma once

#include "content/stage_load.h"

// These numbers are on the wire.
typedef enum {
    STAGE_WITHIN_LIMITS,
    STAGE_NOT_PLAYABLE, // or not in the plain form
    STAGE_LIMIT_BYTES,
    STAGE_LIMIT_ELEMENTS, // lists and objects of JSON
    STAGE_LIMIT_TEXT,     // bytes of any one string
    STAGE_LIMIT_PROPERTIES,
    STAGE_LIMIT_TILES,
    STAGE_LIMIT_ROWS,
    STAGE_LIMIT_OBJECTS,
    STAGE_LIMIT_GRID,   // entries in one spatial grid
    STAGE_LIMIT_CROWD,  // things that one view can wake
    STAGE_LIMIT_FLOORS, // machines that one body may be standing on
    STAGE_LIMIT_LEDGES,
    STAGE_LIMIT_LINKS, // from one ledge
    STAGE_VERDICT_COUNT
} StageVerdict;

// The most that is allowed, for a STAGE_LIMIT_*.
int32_t stage_limit(StageVerdict limit);
// What is wrong, as a sentence for the stage's maker, with the number.
Error stage_verdict_text(StageVerdict verdict);
// A word for the log.
const char *stage_verdict_label(StageVerdict verdict);

// A text that loads with the level's hash, and needs no other file.
bool stage_to_plain_text(const Level *level, Blob *text, Error *error);

// Loading is in two steps, so that a program with no threads can do other work between them. Both give NULL
// unless the verdict is STAGE_WITHIN_LIMITS. Neither touches the disk.
json_t *stage_parse_within_limits(const Blob *text, StageVerdict *verdict);
// It changes the document. The level has no source.
Level *stage_build_within_limits(json_t *document, const Cast *cast, StageVerdict *verdict);
// Both steps.
Level *stage_load_within_limits(const Blob *text, const Cast *cast, StageVerdict *verdict);
