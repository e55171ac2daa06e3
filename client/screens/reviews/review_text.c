#include "screens/reviews/review_text.h"

#include "base/translation.h"

#include <assert.h>
#include <string.h>

enum { REMARK_CAP = 10, MANY_MORE_HITS = 4, GOOD_NOTICES = 4, GREAT_NOTICES = 8 };

typedef struct {
    const char *stage;
    const char *headlines[3]; // for one or two stars, for three or four, and for five
    const char *line;
} StageWords;

static const StageWords ANY_STAGE = {
    "",
    {TR_LATER("Walk-on gets to the end"), TR_LATER("New piece shows promise"),
     TR_LATER("A triumph in the provinces")},
    TR_LATER("A new piece, by a hand unknown to us. The paste was still wet.")};

static const StageWords SHOW_STAGES[] = {
    {"orchard",
     {TR_LATER("Walk-on walks off"), TR_LATER("Something happens in orchard"),
      TR_LATER("Pears upstaged at last")},
     TR_LATER(
         "We have seen this orchard every day for ninety years, and had not known that it had a far end.")},
    {"transformation",
     {TR_LATER("Floor leaves; actress follows"), TR_LATER("All change, and she does"),
      TR_LATER("Never where the ground wasn’t")},
     TR_LATER(
         "The scenery could not make up its mind, and gave the most lifelike performance of the afternoon.")},
    {"flat-iron",
     {TR_LATER("Heroine somewhat pressed"), TR_LATER("Iron runs out of steam"),
      TR_LATER("She declines to lie flat")},
     TR_LATER("The Flat Iron has only one idea of a part, but it does put its whole weight behind it.")},
    {"sea",
     {TR_LATER("All at sea"), TR_LATER("A brisk crossing"), TR_LATER("Not a dry eye, not a wet foot")},
     TR_LATER("The sea was in good voice, and serves four when made with milk.")},
    {"shadow-play",
     {TR_LATER("A shadow of herself"), TR_LATER("Light work in the dark"),
      TR_LATER("Brilliant, we are told")},
     TR_LATER("We could see very little, and thought it much the best thing that the company has done.")},
    {"draught-excluder",
     {TR_LATER("A woolly second act"), TR_LATER("Serpent loses the thread"), TR_LATER("A ripping yarn")},
     TR_LATER("The villain’s part is too long, though it was a good deal shorter by the end.")},
    {"loft",
     {TR_LATER("Uphill work"), TR_LATER("A rising young actress"), TR_LATER("The height of the season")},
     TR_LATER("Most of the third act takes place above the audience’s heads, like all serious drama.")},
    {"behind-the-scenes",
     {TR_LATER("Exit, pursued by theatre"), TR_LATER("A runaway success"),
      TR_LATER("She brings the house down")},
     TR_LATER("We were asked to leave our seat, and shortly afterwards so was the seat.")},
    {"understudy",
     {TR_LATER("Two Tansys, both tired"), TR_LATER("Original narrowly preferred"),
      TR_LATER("Accept no substitute")},
     TR_LATER("The title role was played by two people at once. We knew the real one by her having no thumb "
              "out.")},
    {"pit",
     {TR_LATER("It ends, eventually"), TR_LATER("Matinee ends after ninety years"),
      TR_LATER("Worth the wait")},
     TR_LATER("There is, it turns out, a last bar. Your critic had something in his eye, and has more legs "
              "than handkerchiefs.")},
};

static const StageWords *stage_words(const Review *review)
{
    for (int at = 0; review->in_show && at < COUNT_OF(SHOW_STAGES); at++)
        if (strcmp(SHOW_STAGES[at].stage, review->stage->name) == 0)
            return &SHOW_STAGES[at];
    return &ANY_STAGE;
}

const char *review_headline(const Review *review)
{
    return TR(stage_words(review)->headlines[(stars_won(review->par, &review->result) - 1) / 2]);
}

const char *review_line_on_stage(const Review *review)
{
    return TR(stage_words(review)->line);
}

// Things that are true of a performance.
typedef struct {
    UiText texts[REMARK_CAP];
    int32_t count;
} Remarks;

static void add(Remarks *remarks, const char *text)
{
    remarks->texts[remarks->count++] = ui_format("%s", text);
}

// A show takes them in turn, so that one way of playing does not earn the same remark ten times.
static UiText pick(const Remarks *remarks, const Review *review)
{
    const StageWords *words = stage_words(review);
    int32_t turn = words == &ANY_STAGE ? review->result.ticks : (int32_t)(words - SHOW_STAGES);
    assert(remarks->count > 0);
    return remarks->texts[(uint32_t)turn % (uint32_t)remarks->count];
}

static void add_faults(Remarks *remarks, const Review *review)
{
    const StageResult *result = &review->result;
    int32_t more_hits = star_shortfall(STAR_HITS, review->par, result);
    int32_t more_seconds = star_shortfall(STAR_TIME, review->par, result);
    if (result->takes_lost > 1) {
        add(remarks, ui_format(TR("Miss Tansy made %d unscheduled exits, and is by now largely paste."),
                               result->takes_lost)
                         .text);
    } else if (result->takes_lost == 1) {
        add(remarks, TR("Miss Tansy left us once, abruptly, and came back smelling of paste."));
        add(remarks, TR("Miss Tansy needed a second take. We preferred it, as it had an end."));
    }
    if (result->jeers > 0)
        add(remarks, TR("Her treatment of the smaller players has been reported to the moths."));
    if (more_hits >= MANY_MORE_HITS)
        add(remarks,
            ui_format(TR("She was struck %d times, and appeared to be collecting them."), result->hits_taken)
                .text);
    else if (more_hits > 0)
        add(remarks, TR("She met much of the production personally, and head first."));
    if (more_seconds > review->par.seconds / 2)
        add(remarks, ui_format(TR("She took %s over it. A spider in row C has started a family."),
                               ui_format_time(result->ticks).text)
                         .text);
    else if (more_seconds > 0)
        add(remarks, TR("The pace was stately. One had time to read the back of the scenery."));
    if (star_shortfall(STAR_APPLAUSE, review->par, result) > review->par.applause / 4)
        add(remarks, TR("The house sat on its hands. They are glued there, but even so."));
}

static void add_merits(Remarks *remarks, const Review *review)
{
    const StageResult *result = &review->result;
    if (result->hits_taken == 0 && result->takes_lost == 0) {
        add(remarks, TR("Not a crease on her. One looks for something to forgive, and resents it."));
        add(remarks, TR("Nothing laid a finger on her, though several things had been rehearsing."));
    }
    if (star_shortfall(STAR_TIME, review->par, result) == 0) {
        UiText time = ui_format_time(result->ticks);
        add(remarks,
            ui_format(TR("She was through it in %s, like someone who has left a bath running."), time.text)
                .text);
        add(remarks,
            ui_format(TR("It was over in %s. We had not finished unwrapping our crumb."), time.text).text);
        add(remarks, ui_format(TR("At %s, she finished some way ahead of the orchestra."), time.text).text);
        add(remarks, TR("We turned a page of the programme, and she had gone."));
    }
    if (star_shortfall(STAR_APPLAUSE, review->par, result) == 0 && result->applause > 0) {
        add(remarks, TR("The house rose as one, being cut from a single sheet."));
        add(remarks, TR("The applause brought down some dust that had been there since the opening."));
    }
    if (result->secrets > 0)
        add(remarks, TR("She was seen in corners of the set that were never meant to be looked at."));
}

UiText review_line_on_tansy(const Review *review)
{
    Remarks faults = {0};
    Remarks merits = {0};
    add_faults(&faults, review);
    add_merits(&merits, review);
    // Every performance is either quick enough or too slow, so one of the two has something.
    bool praises =
        stars_won(review->par, &review->result) >= STAR_COUNT - 1 ? merits.count > 0 : faults.count == 0;
    return pick(praises ? &merits : &faults, review);
}

UiText review_line_on_understudy(const Review *review)
{
    int32_t notices = review->result.notices;
    Remarks remarks = {0};
    if (notices >= GREAT_NOTICES) {
        add(&remarks,
            ui_format(TR("The Understudy (%d Notices) stole the scene, and is asked to put it back."),
                      notices)
                .text);
        add(&remarks,
            ui_format(TR("The Understudy (%d Notices) will be wanting its own peg."), notices).text);
    } else if (notices >= GOOD_NOTICES) {
        add(&remarks,
            ui_format(TR("The Understudy (%d Notices) was all fingers, and every one of them told."), notices)
                .text);
        add(&remarks,
            ui_format(TR("The Understudy (%d Notices) is getting a grip on the part."), notices).text);
    } else if (notices > 0) {
        add(&remarks, ui_format(TR_COUNTED("The Understudy (%d Notice) had a hand in it.",
                                           "The Understudy (%d Notices) had a hand in it.", notices),
                                notices)
                          .text);
        add(&remarks, ui_format(TR_COUNTED("The Understudy (%d Notice) lifted a finger.",
                                           "The Understudy (%d Notices) lifted a finger.", notices),
                                notices)
                          .text);
    } else {
        add(&remarks, TR("The Understudy, with no Notices, was also present."));
        add(&remarks, TR("The Understudy won no Notices, but waved nicely."));
        add(&remarks, TR("No Notices for the Understudy, who is saving itself."));
    }
    return pick(&remarks, review);
}

UiText review_advice(const Review *review)
{
    Star star = star_nearest(review->par, &review->result);
    if (star == STAR_COUNT)
        return ui_format("%s", TR("We have no more stars. We have looked."));
    int32_t by = star_shortfall(star, review->par, &review->result);
    switch (star) {
    case STAR_HITS:
        return ui_format(
            TR_COUNTED("For the next star: %d hit fewer.", "For the next star: %d hits fewer.", by), by);
    case STAR_TIME:
        return ui_format(
            TR_COUNTED("For the next star: %d second sooner.", "For the next star: %d seconds sooner.", by),
            by);
    case STAR_APPLAUSE:
        return ui_format(TR("For the next star: %s more Applause."), ui_format_number(by).text);
    default:
        return ui_format("%s", TR("For the next star: keep all your takes."));
    }
}

UiText star_requirement(Star star, Par par)
{
    switch (star) {
    case STAR_TAKES:
        return ui_format("%s", TR("Lose no take"));
    case STAR_HITS:
        if (par.hits == 0)
            return ui_format("%s", TR("Take no hit"));
        return ui_format(TR_COUNTED("Take at most %d hit", "Take at most %d hits", par.hits), par.hits);
    case STAR_TIME:
        return ui_format(TR("Finish within %s"), ui_format_time(par.seconds * TICKS_PER_SECOND).text);
    case STAR_APPLAUSE:
        return ui_format(TR("Win %s Applause"), ui_format_number(par.applause).text);
    default:
        return ui_format("%s", TR("Clear the stage"));
    }
}
