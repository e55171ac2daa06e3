// News, one piece at a time, and the state of the line.
#include "screens/hud/pieces.h"

#include "base/words.h"

#include <string.h>

#define LEAST_SECONDS 4.0
#define LONGEST_FRAME_SECONDS 0.25F

enum { NEWS_WIDTH = 780, READ_LETTERS_PER_SECOND = 18 };

static void post(Hud *hud, const Kit *kit, const char *news)
{
    double reading = (double)SDL_utf8strlen(news) / READ_LETTERS_PER_SECOND;
    hud->news = (Flash){phrase("%s", news), kit->seconds + fmax(LEAST_SECONDS, reading)};
}

void hud_tell(Hud *hud, const Kit *kit, const char *news)
{
    int count = hud->news_waiting_count;
    const Phrase *last = count ? &hud->news_waiting[count - 1] : &hud->news.words;
    if (count == 0 && kit->seconds >= hud->news.until) {
        post(hud, kit, news);
    } else if (strcmp(last->text, news) != 0) {
        hud->news_waiting_count = min_i32(count + 1, NEWS_WAITING_CAP);
        hud->news_waiting[hud->news_waiting_count - 1] = phrase("%s", news);
    }
}

void hud_follow_news(Hud *hud, const Kit *kit, float passed)
{
    // News that came just before a stall, such as a stage loading, has not been read yet.
    if (hud->news.words.text[0] && hud->news.until > kit->seconds - passed)
        hud->news.until = fmin(hud->news.until + fmaxf(0, passed - LONGEST_FRAME_SECONDS),
                               fmax(hud->news.until, kit->seconds + LEAST_SECONDS));
    if (hud->news_waiting_count == 0 || kit->seconds < hud->news.until)
        return;
    post(hud, kit, hud->news_waiting[0].text);
    memmove(hud->news_waiting, hud->news_waiting + 1, (size_t)--hud->news_waiting_count * sizeof(Phrase));
}

// Between the tickets in the corners, and under the streamer.
static void draw_slip(const Kit *kit, const char *news)
{
    Slug slug = {{0, 0}, 21, COLOUR_INK, ALIGN_CENTRE, NEWS_WIDTH};
    float width = text_width(kit->canvas, news, (TextStyle){.face = FACE_ITALIC, .size = slug.size}) + 2;
    Rect words = rect_around((Vec){CENTRE_X, 0}, fminf(width, NEWS_WIDTH),
                             print_paragraph_height(kit, news, FACE_ITALIC, slug) + 1);
    float margin = words.height > 40 ? 16 : 5;
    words.y = margin + (text_is_large(kit->canvas) ? 170.0F : 132.0F);
    print_card(kit, rect_around(rect_centre(words), words.width + 40, words.height + 2 * margin),
               COLOUR_GILT);
    print_within(kit, news, FACE_ITALIC, slug, words);
}

void hud_draw_news(const Hud *hud, const Kit *kit, const Moment *moment)
{
    if (kit->seconds < hud->news.until) {
        float opacity = canvas_opacity(kit->canvas, ease(-kit_since(kit, hud->news.until) * 3));
        draw_slip(kit, hud->news.words.text);
        canvas_opacity(kit->canvas, opacity);
    }
    if (hud->shows_line)
        hud_draw_line_graph(kit, moment->line);
    else if (moment->shared && moment->line->bad)
        print_slip(kit, &(Hint){.key = {"F3"}, .words = TR("A bad line")}, 1, (Vec){400, 34}, RGB(0xF2B5A0));
}
