// Messages at the top of the stage: the act's title, notifications such as who has joined, and the warning
// of a poor connection.
#include "screens/hud/hud_private.h"

#include "base/translation.h"
#include "screens/ui/display_names.h"

#include <string.h>

#define MIN_SECONDS 4.0F
#define FADE_SECONDS 0.33F
// In a duel's casting, anywhere lower would hide the cast. The head start has the right of that row.
#define OVER_CAST_LIST ((Rect){176, 96, 620, 32})
#define CLEAR_OF_SCOREBOARD ((Vec){CANVAS_WIDTH, 226})

enum { MAX_WIDTH = 780, READ_LETTERS_PER_SECOND = 18, TEXT_SIZE = 21 };
enum { TITLE_TICKS = 165, TITLE_SLIDE_TICKS = 24 };

// ---- The act's title

static bool shows_act_title(const Frame *frame)
{
    const MatchState *match = &frame->tableau.match;
    return match->phase == PHASE_PLAY && match->act != ACT_REHEARSAL && !match_is_duel(match) &&
           frame_ticks(frame) <= TITLE_TICKS && frame->rules.level->heading.title[0];
}

void notifications_draw_act_title(const UiContext *ui, const Frame *frame)
{
    float ticks = frame_ticks(frame);
    const ThingText *heading = &frame->rules.level->heading;
    if (!shows_act_title(frame))
        return;
    float lowered = ease((ticks - 10) / TITLE_SLIDE_TICKS) * ease((TITLE_TICKS - ticks) / TITLE_SLIDE_TICKS);
    // It leaves early for a heckle, which it would hide.
    int32_t placard_until = frame->tableau.glove.placard_until;
    if (placard_until > 0)
        lowered *= 1 - ease((ticks - (float)(placard_until - frame->rules.tuning->glove.heckle_ticks)) / 15);
    UiText act = ui_format("%s", stage_text(heading->title));
    if (frame->tableau.run.second_house)
        act = ui_format(TR("%s, second house"), act.text);
    if (frame->tableau.run.opening_night)
        act = ui_format("%s, %s", act.text, TR("Opening night"));
    hud_draw_title_card(ui, frame, act.text, stage_text(heading->text), lowered);
}

// ---- Notifications

void hud_notify(Hud *hud, const char *text)
{
    Notifications *notifications = &hud->notifications;
    if (!text[0] ||
        (notifications->count > 0 && strcmp(notifications->queue[notifications->count - 1].text, text) == 0))
        return;
    notifications->count = min_i32(notifications->count + 1, NOTIFICATION_CAP);
    notifications->queue[notifications->count - 1] = ui_format("%s", text);
}

void hud_clear_notifications(Hud *hud)
{
    hud->notifications = (Notifications){0};
}

static void announce_roster_changes(Hud *hud, const HudState *state)
{
    const Roster *roster = state->roster;
    Notifications *notifications = &hud->notifications;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        bool changed = notifications->has_roster && roster->taken[seat] != notifications->roster.taken[seat];
        bool hero = seat_role(hud_state_match(state), seat) == ROLE_HERO;
        if (roster->taken[seat])
            notifications->names[seat] = ui_format("%s", seat_title(state, seat));
        const char *name = notifications->names[seat].text;
        bool disconnected = roster->disconnected[seat] && !notifications->roster.disconnected[seat];
        bool reconnected = notifications->roster.disconnected[seat] && !roster->disconnected[seat];
        if (changed && !roster->taken[seat])
            hud_notify(hud, ui_format(TR("%s has left."), name).text);
        else if (changed && !roster->names[seat][0])
            hud_notify(hud, ui_format(TR("%s has joined."), name).text);
        else if (changed)
            hud_notify(
                hud,
                ui_format(hero ? TR("%s has joined as Tansy.") : TR("%s has joined as the Understudy."), name)
                    .text);
        else if (disconnected)
            hud_notify(hud, ui_format(TR("%s is disconnected. Their seat is reserved."), name).text);
        else if (reconnected)
            hud_notify(hud, ui_format(TR("%s has reconnected."), name).text);
    }
    if (notifications->has_roster && roster->audience > notifications->roster.audience)
        hud_notify(hud, TR("A spectator has joined."));
    bool reseated =
        roster->mine[0] != notifications->roster.mine[0] || roster->mine[1] != notifications->roster.mine[1];
    if (notifications->has_roster && reseated && !hud_state_is_spectator(state))
        hud_notify(hud, hud_state_player(state, ROLE_HERO) != NO_PLAYER ? TR("You are Tansy")
                                                                        : TR("You are the Understudy"));
    notifications->roster = *roster;
    notifications->has_roster = true;
}

static float seconds_left(const Notifications *notifications)
{
    float reading = (float)SDL_utf8strlen(notifications->queue[0].text) / READ_LETTERS_PER_SECOND;
    return fmaxf(MIN_SECONDS, reading) - notifications->shown_seconds;
}

// The act's title is drawn in the same place.
static bool is_showing(const Notifications *notifications, const Frame *frame)
{
    return notifications->count > 0 && !shows_act_title(frame);
}

void hud_withdraw_notification(Hud *hud, const char *text)
{
    Notifications *notifications = &hud->notifications;
    if (notifications->count > 0 && strcmp(notifications->queue[0].text, text) == 0)
        notifications->shown_seconds += fmaxf(0, seconds_left(notifications) - FADE_SECONDS);
    int kept = min_i32(notifications->count, 1);
    for (int at = kept; at < notifications->count; at++)
        if (strcmp(notifications->queue[at].text, text) != 0)
            notifications->queue[kept++] = notifications->queue[at];
    notifications->count = kept;
}

static void age_notification(Notifications *notifications, float elapsed_seconds)
{
    notifications->shown_seconds += fminf(elapsed_seconds, MAX_FRAME_SECONDS);
    if (seconds_left(notifications) > 0)
        return;
    memmove(notifications->queue, notifications->queue + 1,
            (size_t)--notifications->count * sizeof notifications->queue[0]);
    notifications->shown_seconds = 0;
}

void notifications_update(Hud *hud, const HudState *state, float elapsed_seconds)
{
    announce_roster_changes(hud, state);
    if (is_showing(&hud->notifications, state->frame))
        age_notification(&hud->notifications, elapsed_seconds);
}

void hud_update_notifications(Hud *hud, const UiContext *ui)
{
    if (hud->notifications.count > 0)
        age_notification(&hud->notifications, ui_seconds_since(ui, hud->updated_at));
    hud->updated_at = ui->seconds;
}

static void draw_notification(const UiContext *ui, const char *text, float top)
{
    LabelStyle style = {{0, 0}, TEXT_SIZE, COLOUR_INK, ALIGN_CENTRE, MAX_WIDTH};
    float width = text_width(ui->canvas, text, (TextStyle){.face = FACE_ITALIC, .size = style.size}) + 2;
    Rect box = rect_around((Vec){CENTRE_X, 0}, fminf(width, MAX_WIDTH),
                           ui_paragraph_height(ui, text, FACE_ITALIC, style) + 1);
    float margin = box.height > 40 ? 16 : 5;
    box.y = top + margin;
    ui_draw_panel(ui, rect_around(rect_centre(box), box.width + 40, box.height + 2 * margin), COLOUR_GILT);
    ui_draw_text_box(ui, text, FACE_ITALIC, style, box);
}

static void draw_notification_in(const UiContext *ui, const char *text, Rect panel)
{
    ui_draw_panel(ui, panel, COLOUR_GILT);
    ui_draw_text_box(ui, text, FACE_ITALIC,
                     (LabelStyle){.size = TEXT_SIZE, .colour = COLOUR_INK, .align = ALIGN_CENTRE},
                     rect_grown(panel, -12, -1));
}

void hud_draw_notification(const Hud *hud, const UiContext *ui)
{
    if (hud->notifications.count > 0)
        draw_notification(ui, hud->notifications.queue[0].text, 6);
}

void hud_draw_notifications(const Hud *hud, const UiContext *ui, const HudState *state, bool over_dialog)
{
    if (is_showing(&hud->notifications, state->frame)) {
        float under_banner = text_is_large(ui->canvas) ? 170 : 132;
        const char *text = hud->notifications.queue[0].text;
        float opacity = canvas_opacity(ui->canvas, ease(seconds_left(&hud->notifications) / FADE_SECONDS));
        if (!over_dialog && hud_state_match(state)->phase == PHASE_CASTING)
            draw_notification_in(ui, text, OVER_CAST_LIST);
        else
            draw_notification(ui, text, over_dialog ? 6 : under_banner);
        canvas_opacity(ui->canvas, opacity);
    }
    if (hud->shows_net_graph)
        net_graph_draw(ui, state->net_stats);
    else if (state->online && state->net_stats->bad)
        ui_draw_hint_panel(ui, &(KeyHint){.key = {"F3"}, .text = TR("Poor connection")}, 1,
                           match_is_duel(hud_state_match(state)) ? CLEAR_OF_SCOREBOARD : (Vec){400, 34},
                           COLOUR_WARNING);
}
