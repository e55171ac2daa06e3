#include "screens/lobby/lobby_scene.h"

#include "draw/layout_check.h"
#include "screens/chat/chat_rows.h"
#include "screens/overlays/score_card.h"
#include "screens/ui/display_names.h"

#include <string.h>

#define SLATE_AT ((Vec){16, 506})
#define SOFA_AT ((Vec){1104, 604})
#define COLOUR_CHALK RGB(0xF1EEE4)

enum { TABLE_X = 176, TABLE_Y = 364, CARD_WIDTH = 250 };
enum { TALLY_ROWS = 4, SOFA_PLACES = 3, CHAT_ROWS = 5 };

static void draw_furniture(const UiContext *ui, UiArt art, Placement placement)
{
    sprite_draw_shadow(ui->canvas, ui->art[art], placement, (Vec){7, 6}, 110);
    ui_draw_art(ui, art, placement);
}

static float scene_ticks(const UiContext *ui)
{
    return (float)(ui->seconds * TICKS_PER_SECOND);
}

// ---- The two players

static void draw_puppet(const UiContext *ui, Role part, const Person *person, float x)
{
    const char *animation = person->ready ? "pose" : "idle";
    RigPlacement placement = {.at = {x - 6, TABLE_Y}, .scale = 2.1F, .fade = person->away ? 0.55F : 0};
    if (part == ROLE_UNDERSTUDY) {
        placement.at = (Vec){x, 164 + 6 * (float)sin(ui->seconds * 1.7)};
        placement.scale = 1.9F;
        glove_wire_draw(ui->canvas, placement.at);
    }
    rig_draw(ui->canvas, ui->puppets.rigs[part == ROLE_HERO ? PUPPET_TANSY : PUPPET_GLOVE], animation,
             scene_ticks(ui), placement);
}

// The page, the room and the rest each have a line.
static void draw_link(const UiContext *ui, const Invite *invite, Rect note)
{
    InvitationLink link = invite->short_link;
    int page = (int)strcspn(link.text, "#");
    int room =
        strncmp(link.text + page, "#room=", strlen("#room=")) ? 0 : (int)strcspn(link.text + page, "&");
    UiText lines[] = {ui_format("%.*s", page, link.text), ui_format("%.*s", room, link.text + page),
                      ui_format("%s", link.text + page + room)};
    LabelStyle style = {{rect_centre(note).x, note.y + (room ? 88.0F : 98.0F)},
                        14,
                        COLOUR_INK,
                        ALIGN_CENTRE,
                        note.width - 12};
    for (int line = 0; line < COUNT_OF(lines); line++) {
        ui_draw_shortened(ui, lines[line].text, FACE_FIGURES, style);
        style.at.y += lines[line].text[0] ? 21.0F : 0;
    }
}

// A note on the mirror of a free seat.
static void draw_invitation(const UiContext *ui, const Invite *invite, float x)
{
    const char *address = invite_best_address(invite);
    Rect note = rect_around((Vec){x, 250}, invite->page.text[0] ? 244 : 190, 150);
    LabelStyle style = {.size = 19, .colour = COLOUR_PLUM, .align = ALIGN_CENTRE};
    ui_draw_plain_panel(ui, note, COLOUR_GILT);
    ui_draw_art(ui, UI_ART_PIN, (Placement){.at = {x, note.y + 4}});
    ui_draw_text_box(ui, ui_join_caption(invite->page.text[0] ? invite_link(invite) : address), FACE_ITALIC,
                     style, (Rect){note.x + 8, note.y + 14, note.width - 16, 52});
    if (invite->page.text[0]) {
        draw_link(ui, invite, note);
        return;
    }
    style = (LabelStyle){.size = 15, .colour = COLOUR_INK, .align = ALIGN_CENTRE};
    if (text_width(ui->canvas, address, (TextStyle){.face = FACE_FIGURES, .size = style.size}) <
        note.width * 1.15F)
        ui_draw_figures(
            ui, address,
            (LabelStyle){{x, note.y + 104}, style.size, style.colour, ALIGN_CENTRE, note.width - 14});
    else
        ui_draw_text_box(ui, address, FACE_FIGURES, style,
                         (Rect){note.x + 6, note.y + 68, note.width - 12, 74});
}

static const char *player_status(const Person *person)
{
    if (person->away)
        return TR("Disconnected");
    if (person->editing)
        return TR("Editing a stage");
    return person->ready ? TR("Ready") : TR("Not ready");
}

static void draw_name_card(const UiContext *ui, const RoomState *room, Role part, const Person *person,
                           float x)
{
    Rect card = rect_around((Vec){x, TABLE_Y + 56}, CARD_WIDTH, 68);
    UiText role = ui_format(person == room->me ? TR("you, as %s") : TR("as %s"),
                            part == ROLE_HERO ? TR("Tansy") : TR("the Understudy"));
    ui_draw_plain_panel(ui, card, person ? COLOUR_PAPER : COLOUR_BUFF);
    ui_draw_shortened(ui, person ? person_title(person->name, person->id).text : TR("Nobody yet"),
                      person ? FACE_FIGURES : FACE_ITALIC,
                      (LabelStyle){{x, card.y + 29},
                                   24,
                                   person ? seat_colour((int32_t)part) : COLOUR_INK,
                                   ALIGN_CENTRE,
                                   CARD_WIDTH - 20});
    ui_draw_italic(ui, role.text,
                   (LabelStyle){{x, card.y + 54}, 19, COLOUR_INK, ALIGN_CENTRE, CARD_WIDTH - 20});
    if (!person)
        return;
    Vec centre = {x, card.y + card.height + 12};
    ui_draw_ribbon(ui, rect_around(centre, 190, 28),
                   person->ready  ? COLOUR_TEAL
                   : person->away ? COLOUR_WARNING
                                  : COLOUR_BUFF);
    ui_draw_label(
        ui, player_status(person),
        (LabelStyle){{x, centre.y + 6}, 16, person->ready ? COLOUR_PAPER : COLOUR_INK, ALIGN_CENTRE, 160});
}

static void draw_player(const UiContext *ui, const RoomState *room, Role part)
{
    const Person *person = lobby_view_player(room->view, part);
    float x = part == ROLE_HERO ? TABLE_X : CANVAS_WIDTH - TABLE_X;
    Placement table = {.at = {x, TABLE_Y}, .flip = part != ROLE_HERO};
    draw_furniture(ui, UI_ART_MIRROR, table);
    if (person && person->ready)
        ui_draw_art(ui, UI_ART_MIRROR_LIT, table);
    if (person)
        draw_puppet(ui, part, person, x);
    else
        draw_invitation(ui, room->invite, x);
    draw_name_card(ui, room, part, person, x);
}

// ---- The tally

// Four strokes, and a fifth across them. They end at `right`.
static void draw_tally_marks(const UiContext *ui, int32_t count, Vec right)
{
    enum { PITCH = 6, MOST_MARKS = 15 };
    for (int32_t mark = 0; count <= MOST_MARKS && mark < count; mark++) {
        float x = right.x - (float)((count - mark) * PITCH);
        float slant = (float)(mark * 7 % 3 - 1);
        if (mark % 5 == 4)
            shape_line(ui->canvas, (Vec){x - 4.6F * PITCH, right.y - 3}, (Vec){x - 2, right.y - 13}, 1.8F,
                       COLOUR_CHALK);
        else
            shape_line(ui->canvas, (Vec){x + slant, right.y - 16}, (Vec){x - slant, right.y + 1}, 1.8F,
                       COLOUR_CHALK);
    }
}

// The players come first in the view. Spectators are listed once they have played.
static void draw_slate(const UiContext *ui, const RoomState *room)
{
    Vec at = vec_add(SLATE_AT, (Vec){36, 44});
    draw_furniture(ui, UI_ART_SLATE, (Placement){.at = SLATE_AT});
    ui_draw_label(ui, TR("Wins tonight"),
                  (LabelStyle){{at.x + 124, at.y}, 16, COLOUR_GILT, ALIGN_CENTRE, 250});
    shape_line(ui->canvas, (Vec){at.x, at.y + 9}, (Vec){at.x + 248, at.y + 7}, 1.2F,
               colour_faded(COLOUR_CHALK, 0.6F));
    at.y += 6;
    for (int32_t index = 0, rows = 0; index < room->view->person_count && rows < TALLY_ROWS; index++) {
        const Person *person = &room->view->people[index];
        Tally tally = person->tally;
        if (person->part == ROLE_AUDIENCE && tally.wins + tally.losses + tally.draws == 0)
            continue;
        rows++;
        at.y += 27;
        Colour chalk = person->id == room->view->last_result.winner ? COLOUR_GILT : COLOUR_CHALK;
        ui_draw_shortened(ui, person_title(person->name, person->id).text, FACE_ITALIC,
                          (LabelStyle){at, 21, chalk, ALIGN_LEFT, 118});
        draw_tally_marks(ui, tally.wins, (Vec){at.x + 216, at.y});
        ui_draw_figures(ui, ui_format("%d", tally.wins).text,
                        (LabelStyle){{at.x + 250, at.y}, 18, chalk, ALIGN_RIGHT, 34});
    }
}

// ---- The spectators

static void draw_spectator(const UiContext *ui, const Person *person, float x, bool is_me)
{
    bool moth = person->id % 2 == 0;
    Rect tag = rect_around((Vec){x, SOFA_AT.y + 34}, 96, 46);
    rig_draw(ui->canvas, ui->puppets.rigs[moth ? PUPPET_MOTH : PUPPET_BOBBIN], "idle",
             scene_ticks(ui) + 17 * (float)person->id,
             (RigPlacement){.at = {x, SOFA_AT.y - (moth ? 40.0F : 2)}, .scale = 1.15F, .flip = true});
    UiText status = person->queue_place == 1 ? ui_format("%s", TR("plays next"))
                    : person->queue_place    ? ui_format(TR("queue: %d"), person->queue_place)
                                             : ui_format("%s", TR("watching"));
    ui_draw_plain_panel(ui, tag, person->queue_place ? COLOUR_GILT : COLOUR_PAPER);
    ui_draw_shortened(
        ui, person_title(person->name, person->id).text, FACE_FIGURES,
        (LabelStyle){{x, tag.y + 18}, 14, is_me ? COLOUR_WIRE : COLOUR_INK, ALIGN_CENTRE, tag.width - 8});
    ui_draw_italic(ui, status.text,
                   (LabelStyle){{x, tag.y + 38}, 16, COLOUR_PLUM, ALIGN_CENTRE, tag.width - 8});
}

static void draw_sofa(const UiContext *ui, const RoomState *room)
{
    int32_t count = room_state_spectator_count(room);
    int32_t seated = min_i32(count, SOFA_PLACES);
    const Person *first = room->view->people + room->view->person_count - count;
    draw_furniture(ui, UI_ART_SOFA, (Placement){.at = SOFA_AT});
    for (int32_t place = 0; place < seated; place++)
        draw_spectator(ui, first + place, SOFA_AT.x + 50 * (float)(2 * place - seated + 1),
                       first + place == room->me);
    if (count > seated)
        ui_draw_hint_panel(ui, &(KeyHint){.text = ui_format(TR("and %d more"), count - seated).text}, 1,
                           (Vec){SOFA_AT.x, 690}, COLOUR_CREAM);
}

// ---- The chat

static void draw_scroll_marker(const UiContext *ui, Rect paper, float share_back)
{
    enum { LENGTH = 22 };
    Rect track = {paper.x + paper.width + 8, paper.y + 6, 2, CHAT_ROWS * CHAT_ROW_HEIGHT - 8};
    shape_rect(ui->canvas, track, COLOUR_FADED);
    shape_rect(ui->canvas,
               (Rect){track.x - 2, track.y + (track.height - LENGTH) * (1 - share_back), 6, LENGTH},
               COLOUR_PLUM);
}

static void draw_chat(const UiContext *ui, const RoomState *room, const ChatField *chat, int32_t lines_back)
{
    Rect paper = rect_grown(LOBBY_CHAT_PAPER, -16, -8);
    ChatRows rows = {.width = paper.width};
    draw_furniture(ui, UI_ART_HAMPER, (Placement){.at = {CENTRE_X, 510}});
    layout_check_add_panel(ui->canvas, LOBBY_CHAT_PAPER);
    int32_t end = room->chat->count - lines_back;
    for (int32_t number = max_i32(0, end - CHAT_ROWS); number < end; number++)
        if (chat_log_entry(room->chat, number))
            chat_rows_add(&rows, ui, &chat_log_entry(room->chat, number)->line, number);
    int first = max_i32(0, rows.count - CHAT_ROWS);
    for (int row = 0; row < CHAT_ROWS; row++) {
        Vec corner = {paper.x, paper.y + 2 + (float)(row * CHAT_ROW_HEIGHT)};
        shape_rect(ui->canvas, (Rect){paper.x, corner.y + CHAT_ROW_HEIGHT - 2, paper.width, 1},
                   colour_faded(COLOUR_TEAL, 0.18F));
        if (first + row < rows.count)
            chat_row_draw(&rows, first + row, ui, room->view, corner);
    }
    if (first > 0 || end > CHAT_ROWS || lines_back > 0)
        draw_scroll_marker(ui, paper, (float)lines_back / (float)min_i32(room->chat->count, CHAT_LOG_LINES));
    chat_field_draw(chat, ui, (Rect){paper.x - 5, paper.y + paper.height - 30, paper.width + 10, 30});
}

void lobby_scene_draw(const UiContext *ui, const RoomState *room, const ChatField *chat, int32_t lines_back)
{
    ui_draw_art(ui, UI_ART_LOBBY, (Placement){0});
    draw_player(ui, room, ROLE_HERO);
    draw_player(ui, room, ROLE_UNDERSTUDY);
    draw_furniture(ui, UI_ART_CALL_BOARD, (Placement){.at = {CENTRE_X, 12}});
    ui_draw_label(ui, TR("The green room"), (LabelStyle){{CENTRE_X, 61}, 26, COLOUR_GILT, ALIGN_CENTRE, 280});
    layout_check_add_panel(ui->canvas, LOBBY_SHEET);
    draw_slate(ui, room);
    draw_sofa(ui, room);
    draw_chat(ui, room, chat, lines_back);
}
