// News, such as who has come or gone, and the state of the line.
#include "screens/hud/pieces.h"

#include "base/translation.h"
#include "screens/ui/display_names.h"

#include <string.h>

#define LEAST_SECONDS 4.0F
#define FADE_SECONDS 0.33F

enum { NEWS_WIDTH = 780, READ_LETTERS_PER_SECOND = 18 };

void hud_notify(Hud *hud, const char *news)
{
    NotificationQueue *told = &hud->notifications;
    if (!news[0] || (told->count > 0 && strcmp(told->pieces[told->count - 1].text, news) == 0))
        return;
    told->count = min_i32(told->count + 1, NOTIFICATION_CAP);
    told->pieces[told->count - 1] = ui_format("%s", news);
}

void hud_clear_notifications(Hud *hud)
{
    hud->notifications = (NotificationQueue){0};
}

static void follow_company(Hud *hud, const HudState *state)
{
    const Roster *roster = state->roster;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        bool changed = hud->has_roster && roster->taken[seat] != hud->roster.taken[seat];
        bool hero = seat_role(hud_state_match(state), seat) == ROLE_HERO;
        // One who has left has taken their name with them.
        if (roster->taken[seat])
            hud->titles[seat] = ui_format("%s", seat_title(state, seat));
        const char *title = hud->titles[seat].text;
        bool dropped = roster->disconnected[seat] && !hud->roster.disconnected[seat];
        bool back = hud->roster.disconnected[seat] && !roster->disconnected[seat];
        if (changed && !roster->taken[seat])
            hud_notify(hud, ui_format(TR("%s has left the theatre."), title).text);
        else if (changed && !roster->names[seat][0])
            hud_notify(hud, ui_format(TR("%s has arrived."), title).text);
        else if (changed)
            hud_notify(
                hud,
                ui_format(hero ? TR("%s comes on as Tansy.") : TR("%s comes on as the Understudy."), title)
                    .text);
        else if (dropped)
            hud_notify(hud, ui_format(TR("%s has lost the line. The seat is being kept."), title).text);
        else if (back)
            hud_notify(hud, ui_format(TR("%s is back."), title).text);
    }
    if (hud->has_roster && roster->audience > hud->roster.audience)
        hud_notify(hud, TR("Somebody has slipped into the audience."));
    bool reseated = roster->mine[0] != hud->roster.mine[0] || roster->mine[1] != hud->roster.mine[1];
    if (hud->has_roster && reseated && !hud_state_is_spectator(state))
        hud_notify(hud, hud_state_player(state, ROLE_HERO) != NO_PLAYER ? TR("You are Tansy")
                                                                        : TR("You are the Understudy"));
    hud->roster = *roster;
    hud->has_roster = true;
}

static float seconds_left(const NotificationQueue *news)
{
    float reading = (float)SDL_utf8strlen(news->pieces[0].text) / READ_LETTERS_PER_SECOND;
    return fmaxf(LEAST_SECONDS, reading) - news->shown_seconds;
}

// The act's title hangs in the same place.
static bool is_on_view(const NotificationQueue *news, const Frame *frame)
{
    return news->count > 0 && !hud_shows_act_title(frame);
}

void hud_follow_news(Hud *hud, const HudState *state, float passed)
{
    NotificationQueue *news = &hud->notifications;
    follow_company(hud, state);
    if (!is_on_view(news, state->frame))
        return;
    news->shown_seconds += fminf(passed, MAX_FRAME_SECONDS);
    if (seconds_left(news) > 0)
        return;
    memmove(news->pieces, news->pieces + 1, (size_t)--news->count * sizeof news->pieces[0]);
    news->shown_seconds = 0;
}

static void draw_slip(const UiContext *ui, const char *news, float top)
{
    LabelStyle slug = {{0, 0}, 21, COLOUR_INK, ALIGN_CENTRE, NEWS_WIDTH};
    float width = text_width(ui->canvas, news, (TextStyle){.face = FACE_ITALIC, .size = slug.size}) + 2;
    Rect words = rect_around((Vec){CENTRE_X, 0}, fminf(width, NEWS_WIDTH),
                             ui_paragraph_height(ui, news, FACE_ITALIC, slug) + 1);
    float margin = words.height > 40 ? 16 : 5;
    words.y = top + margin;
    ui_draw_panel(ui, rect_around(rect_centre(words), words.width + 40, words.height + 2 * margin),
                  COLOUR_GILT);
    ui_draw_text_box(ui, news, FACE_ITALIC, slug, words);
}

void hud_draw_notifications(const Hud *hud, const UiContext *ui, const HudState *state, bool over_card)
{
    if (is_on_view(&hud->notifications, state->frame)) {
        float under_streamer = text_is_large(ui->canvas) ? 170 : 132;
        float opacity = canvas_opacity(ui->canvas, ease(seconds_left(&hud->notifications) / FADE_SECONDS));
        draw_slip(ui, hud->notifications.pieces[0].text, over_card ? 6 : under_streamer);
        canvas_opacity(ui->canvas, opacity);
    }
    if (hud->shows_net_graph)
        hud_draw_net_graph(ui, state->net_stats);
    else if (state->online && state->net_stats->bad)
        ui_draw_hint_panel(ui, &(KeyHint){.key = {"F3"}, .text = TR("A bad line")}, 1, (Vec){400, 34},
                           COLOUR_WARNING);
}
