// Wraps the end of the chat into rows of one width, and draws them.
#pragma once

#include "client/net/chat_log.h"
#include "screens/ui/widgets.h"

enum { CHAT_ROW_CAP = 16, CHAT_ROW_HEIGHT = 23 };

typedef struct {
    ChatKind kind;
    PersonId person;
    int32_t number;    // of its line in the log
    char speaker[160]; // only on the first row of what a person or the server said
    char text[256];
} ChatRow;

// Set `width`, and leave the rest zero.
typedef struct {
    float width;
    int count;
    ChatRow rows[CHAT_ROW_CAP];
} ChatRows;

// Appends a line's rows. Past the cap, the earliest are dropped.
void chat_rows_add(ChatRows *rows, const UiContext *ui, const ChatLine *line, int32_t number);
// `corner` is the row's top left. A speaker has their seat's colour.
void chat_row_draw(const ChatRows *rows, int index, const UiContext *ui, const LobbyView *view, Vec corner);
