// The code that an unlisted room is joined by, such as "K7Q-M2X-P4D". It is given in place of a room's name.
#pragma once

#include <stdbool.h>

typedef struct {
    char text[12];
} RoomCode;

RoomCode room_code_make(void);
// Whether the text has a code's shape, in either letter case and with or without hyphens or spaces.
bool room_code_parse(const char *text, RoomCode *code);
