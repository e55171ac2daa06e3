#include "screens/chat/chat_rows.h"

#include "screens/chat/chat_text.h"
#include "screens/overlays/score_card.h"
#include "screens/ui/display_names.h"

#include <string.h>

#define SPEAKER_STYLE ((TextStyle){.face = FACE_FIGURES, .size = 14})
#define COLOUR_ASIDE RGB(0x6F5F50)

enum { SPEAKER_GAP = 7, BASELINE = 17 };

static bool has_own_text(ChatKind kind)
{
    return kind == CHAT_SAID || kind == CHAT_NOTICE;
}

static TextStyle row_style(ChatKind kind)
{
    Colour colour = has_own_text(kind) ? COLOUR_INK : kind == CHAT_REFUSED ? COLOUR_WIRE : COLOUR_ASIDE;
    return (TextStyle){.face = has_own_text(kind) ? FACE_BOOK : FACE_ITALIC, .size = 18, .colour = colour};
}

static float speaker_width(const UiContext *ui, const ChatRow *row)
{
    return row->speaker[0] ? text_width(ui->canvas, row->speaker, SPEAKER_STYLE) + SPEAKER_GAP : 0;
}

// Returns the rest of the text. It breaks at a space if there is one.
static const char *fill_row(ChatRow *row, const UiContext *ui, const char *text, float width)
{
    SDL_utf8strlcpy(row->text, text, sizeof row->text);
    size_t length = ui_fitting_length(ui, row->text, row_style(row->kind), width - speaker_width(ui, row));
    size_t space = length;
    while (text[length] && space > 0 && text[space] != ' ')
        space--;
    length = space > 0 ? space : length;
    row->text[length] = '\0';
    return text + length + strspn(text + length, " ");
}

void chat_rows_add(ChatRows *rows, const UiContext *ui, const ChatLine *line, int32_t number)
{
    UiText event = chat_event_text(line);
    UiText name =
        line->kind == CHAT_NOTICE ? ui_format("%s", TR("Server")) : person_title(line->name, line->person);
    ChatRow row = {.kind = line->kind, .person = line->person, .number = number};
    if (has_own_text(line->kind))
        SDL_utf8strlcpy(row.speaker, ui_shorten(ui, name.text, SPEAKER_STYLE, rows->width / 4).text,
                        sizeof row.speaker);
    for (const char *text = has_own_text(line->kind) ? line->text : event.text; *text;
         row.speaker[0] = '\0') {
        text = fill_row(&row, ui, text, rows->width);
        if (rows->count == CHAT_ROW_CAP)
            memmove(rows->rows, rows->rows + 1, (size_t)--rows->count * sizeof row);
        rows->rows[rows->count++] = row;
    }
}

void chat_row_draw(const ChatRows *rows, int index, const UiContext *ui, const LobbyView *view, Vec corner)
{
    const ChatRow *row = &rows->rows[index];
    const Person *person = lobby_view_person(view, row->person);
    // No name can imitate this band, so nobody can pose as the server.
    if (row->kind == CHAT_NOTICE)
        shape_rect(ui->canvas, (Rect){corner.x - 5, corner.y, rows->width + 10, CHAT_ROW_HEIGHT},
                   COLOUR_GILT);
    TextStyle speaker = SPEAKER_STYLE;
    speaker.colour =
        person && person->part != ROLE_AUDIENCE ? seat_colour((int32_t)person->part) : COLOUR_INK;
    if (row->speaker[0])
        text_draw(ui->canvas, row->speaker, (Vec){corner.x, corner.y + BASELINE}, speaker);
    float indent = speaker_width(ui, row);
    TextStyle style = row_style(row->kind);
    style.fit = rows->width - indent;
    text_draw(ui->canvas, row->text, (Vec){corner.x + indent, corner.y + BASELINE}, style);
}
