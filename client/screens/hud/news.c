// News, such as who has come or gone, and the state of the line.
#include "screens/hud/pieces.h"

#include "base/words.h"
#include "screens/kit/names.h"

#include <string.h>

#define LEAST_SECONDS 4.0F
#define FADE_SECONDS 0.33F

enum { NEWS_WIDTH = 780, READ_LETTERS_PER_SECOND = 18 };

void hud_tell(Hud *hud, const char *news)
{
    News *told = &hud->news;
    if (!news[0] || (told->count > 0 && strcmp(told->pieces[told->count - 1].text, news) == 0))
        return;
    told->count = min_i32(told->count + 1, NEWS_CAP);
    told->pieces[told->count - 1] = phrase("%s", news);
}

static void follow_company(Hud *hud, const Moment *moment)
{
    const Company *company = moment->company;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        bool changed = hud->knows_company && company->taken[seat] != hud->company.taken[seat];
        bool hero = seat_role(moment_bill(moment), seat) == ROLE_HERO;
        // One who has left has taken their name with them.
        if (company->taken[seat])
            hud->titles[seat] = phrase("%s", seat_title(moment, seat));
        const char *title = hud->titles[seat].text;
        bool dropped = company->away[seat] && !hud->company.away[seat];
        bool back = hud->company.away[seat] && !company->away[seat];
        if (changed && !company->taken[seat])
            hud_tell(hud, phrase(TR("%s has left the theatre."), title).text);
        else if (changed && !company->names[seat][0])
            hud_tell(hud, phrase(TR("%s has arrived."), title).text);
        else if (changed)
            hud_tell(hud,
                     phrase(hero ? TR("%s comes on as Tansy.") : TR("%s comes on as the Understudy."), title)
                         .text);
        else if (dropped)
            hud_tell(hud, phrase(TR("%s has lost the line. The seat is being kept."), title).text);
        else if (back)
            hud_tell(hud, phrase(TR("%s is back."), title).text);
    }
    if (hud->knows_company && company->audience > hud->company.audience)
        hud_tell(hud, TR("Somebody has slipped into the audience."));
    bool reseated = company->mine[0] != hud->company.mine[0] || company->mine[1] != hud->company.mine[1];
    if (hud->knows_company && reseated && !moment_only_watches(moment))
        hud_tell(hud, moment_player(moment, ROLE_HERO) != NO_PLAYER ? TR("You are Tansy")
                                                                    : TR("You are the Understudy"));
    hud->company = *company;
    hud->knows_company = true;
}

static float seconds_left(const News *news)
{
    float reading = (float)SDL_utf8strlen(news->pieces[0].text) / READ_LETTERS_PER_SECOND;
    return fmaxf(LEAST_SECONDS, reading) - news->shown_seconds;
}

// The act's title hangs in the same place.
static bool is_on_view(const News *news, const Frame *frame)
{
    return news->count > 0 && !hud_shows_act_title(frame);
}

void hud_follow_news(Hud *hud, const Moment *moment, float passed)
{
    News *news = &hud->news;
    follow_company(hud, moment);
    if (!is_on_view(news, moment->frame))
        return;
    news->shown_seconds += fminf(passed, LONGEST_FRAME_SECONDS);
    if (seconds_left(news) > 0)
        return;
    memmove(news->pieces, news->pieces + 1, (size_t)--news->count * sizeof news->pieces[0]);
    news->shown_seconds = 0;
}

static void draw_slip(const Kit *kit, const char *news, float top)
{
    Slug slug = {{0, 0}, 21, COLOUR_INK, ALIGN_CENTRE, NEWS_WIDTH};
    float width = text_width(kit->canvas, news, (TextStyle){.face = FACE_ITALIC, .size = slug.size}) + 2;
    Rect words = rect_around((Vec){CENTRE_X, 0}, fminf(width, NEWS_WIDTH),
                             print_paragraph_height(kit, news, FACE_ITALIC, slug) + 1);
    float margin = words.height > 40 ? 16 : 5;
    words.y = top + margin;
    print_card(kit, rect_around(rect_centre(words), words.width + 40, words.height + 2 * margin),
               COLOUR_GILT);
    print_within(kit, news, FACE_ITALIC, slug, words);
}

void hud_draw_news(const Hud *hud, const Kit *kit, const Moment *moment, bool over_card)
{
    if (is_on_view(&hud->news, moment->frame)) {
        float under_streamer = text_is_large(kit->canvas) ? 170 : 132;
        float opacity = canvas_opacity(kit->canvas, ease(seconds_left(&hud->news) / FADE_SECONDS));
        draw_slip(kit, hud->news.pieces[0].text, over_card ? 6 : under_streamer);
        canvas_opacity(kit->canvas, opacity);
    }
    if (hud->shows_line)
        hud_draw_line_graph(kit, moment->line);
    else if (moment->shared && moment->line->bad)
        print_slip(kit, &(Hint){.key = {"F3"}, .words = TR("A bad line")}, 1, (Vec){400, 34}, COLOUR_WARNING);
}
