// Every stage's review at each number of stars, and every page of the script.
#include "sheet/text_pages/page_writer.h"

#include "screens/pages/page_art.h"
#include "screens/reviews/review_art.h"

void draw_review_pages(PageWriter *writer)
{
    // The critic's remark goes by the ticks, which differ from stage to stage, so every remark is drawn.
    static const StageResult RESULTS[] = {
        {.ticks = 36000, .applause = 900, .hits_taken = 14, .takes_lost = 2, .jeers = 20, .notices = 12},
        {.ticks = 6000, .applause = 12400, .hits_taken = 3, .takes_lost = 1, .notices = 5},
        {.ticks = 4000, .applause = 9000, .hits_taken = 0, .notices = 1},
        {.ticks = 4000, .applause = 12400, .secrets = 1},
    };
    const Playlist *show = &writer->content->playlist;
    for (int32_t stage = 0; stage <= show->act_count; stage++)
        for (int at = 0; at < COUNT_OF(RESULTS); at++) {
            Review review = {.stage = show->acts[stage % show->act_count],
                             .in_show = stage < show->act_count,
                             .par = {.seconds = 90, .applause = 12000, .hits = stage % 3},
                             .result = RESULTS[at],
                             .had_understudy = true,
                             .earlier_stars = 3};
            review.result.ticks += stage;
            review_draw(&writer->ui, &review, 10);
            page_writer_finish_page(writer, "review", stage * COUNT_OF(RESULTS) + at);
        }
}

void draw_script_pages(PageWriter *writer)
{
    Handwriting hand = {0};
    for (const ScriptPage *page = SCRIPT_PAGES; page < SCRIPT_PAGES + SCRIPT_PAGE_COUNT; page++) {
        page_draw_leaf(&writer->ui, &hand, page, (Vec){40, 40});
        page_draw_toast(&writer->ui, &hand, page, PAGE_TOAST_SECONDS / 2);
        page_writer_finish_page(writer, "script", script_page_number(page));
    }
}
