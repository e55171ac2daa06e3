#include "profile/medals.h"

#include "base/clock.h"
#include "base/stored_file.h"
#include "base/translation.h"
#include "profile/profile.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

enum { MEDALS_VERSION = 1 };

static const MedalInfo MEDALS[MEDAL_COUNT] = {
    [MEDAL_WINDFALL] = {"windfall", TR_LATER("Windfall"), TR_LATER("Take your bow in the Painted Orchard.")},
    [MEDAL_OUT_OF_STEAM] = {"out-of-steam", TR_LATER("Out of Steam"), TR_LATER("Beat the Flat Iron.")},
    [MEDAL_SEA_LEGS] = {"sea-legs", TR_LATER("Sea Legs"), TR_LATER("Cross the Cardboard Sea.")},
    [MEDAL_CAST_OFF] = {"cast-off", TR_LATER("Cast Off"), TR_LATER("Beat the Draught Excluder.")},
    [MEDAL_HEAD_FOR_HEIGHTS] = {"head-for-heights", TR_LATER("A Head for Heights"),
                                TR_LATER("Climb the Fly Loft.")},
    [MEDAL_AS_HERSELF] = {"as-herself", TR_LATER("As Herself"),
                          TR_LATER("Beat the Understudy, who wears Tansy’s spare costume.")},
    [MEDAL_CLOSING_LINE] = {"closing-line", TR_LATER("The Closing Line"),
                            TR_LATER("Stop the Metronome, and say your one line.")},
    [MEDAL_SECOND_HOUSE] = {"second-house", TR_LATER("Twice Nightly"),
                            TR_LATER("Stop the Metronome before a second house.")},
    [MEDAL_OPENING_NIGHT] = {"opening-night", TR_LATER("First-Nighter"),
                             TR_LATER("Play the whole show on Opening night, with three takes in all.")},
    [MEDAL_OVATION] = {"ovation", TR_LATER("On Their Feet"),
                       TR_LATER("Chain flourishes until the Applause can be multiplied no further.")},
    [MEDAL_ENCORE] = {"encore", TR_LATER("Encore"),
                      TR_LATER("Win enough Applause in one act to be offered a second trick.")},
    [MEDAL_NOT_A_MURMUR] = {"not-a-murmur", TR_LATER("Not a Murmur"),
                            TR_LATER("Clear the Orchard, the Sea or the Loft without a single jeer.")},
    [MEDAL_UNCREASED] = {"uncreased", TR_LATER("Uncreased"),
                         TR_LATER("Clear the Orchard, the Sea or the Loft without being hit.")},
    [MEDAL_EARLY_TRAIN] = {"early-train", TR_LATER("The Early Train"),
                           TR_LATER("Clear the Painted Orchard in under three minutes.")},
    [MEDAL_MOONSET] = {"moonset", TR_LATER("Moonset"),
                       TR_LATER("Find the Moth-eaten Moon, and bring it down.")},
    [MEDAL_EVERY_CUPBOARD] = {"every-cupboard", TR_LATER("Every Cupboard"),
                              TR_LATER("Find every secret of the show in one run.")},
    [MEDAL_STRICT_TIME] = {"strict-time", TR_LATER("Strict Time"),
                           TR_LATER("Strike the Metronome’s key five times before you are hit.")},
    [MEDAL_ONE_TAKE] = {"one-take", TR_LATER("Word Perfect"),
                        TR_LATER("Play the whole show without losing a take.")},
    [MEDAL_WALK_ON] = {"walk-on", TR_LATER("A Hand In It"), TR_LATER("Step into a puppet.")},
    [MEDAL_QUICK_CHANGE] = {"quick-change", TR_LATER("Quick Change"),
                            TR_LATER("Play a Clacker, a Corker and a Hobbyhorse in one stage.")},
    [MEDAL_STAGEHAND] = {"stagehand", TR_LATER("Stagehand"),
                         TR_LATER("Cue the stage machinery five times in one stage.")},
    [MEDAL_GOOD_NOTICES] = {"good-notices", TR_LATER("Good Notices"),
                            TR_LATER("Earn ten Notices in one stage.")},
    [MEDAL_BEATING_TIME] = {"beating-time", TR_LATER("Beating Time"),
                            TR_LATER("Land a hit as the Metronome.")},
    [MEDAL_HELD_OVER] = {"held-over", TR_LATER("Held Over"),
                         TR_LATER("Have a hand in the stage that costs Tansy her last take.")},
    [MEDAL_TOP_OF_THE_BILL] = {"top-of-the-bill", TR_LATER("Top of the Bill"),
                               TR_LATER("Win a double bill.")},
};

const MedalInfo *medal_info(Medal medal)
{
    return &MEDALS[medal];
}

static void read_medals(const Fields *file, void *into)
{
    Medals *medals = into;
    *medals = (Medals){0};
    Fields earned = fields_child(file, "medals");
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        if (!fields_has(&earned, MEDALS[medal].name))
            continue;
        fields_name(&earned, MEDALS[medal].name, medals->dates[medal], sizeof medals->dates[medal]);
        medals->earned |= medal_bit(medal);
        medals->count++;
    }
}

static void open_medals(StoredFile *file, StoredPurpose purpose, Medals *medals)
{
    if (stored_open_json(file, path_player_data("medals.json").text, purpose, MEDALS_VERSION, read_medals,
                         medals))
        return;
    *medals = (Medals){0};
    file->root = json_pack("{s:i,s:{}}", "version", MEDALS_VERSION, "medals");
}

bool medals_load(Medals *medals, Error *notice)
{
    StoredFile file;
    open_medals(&file, STORED_TO_READ, medals);
    return profile_file_close(&file, notice);
}

bool medals_add(MedalSet earned, Error *notice, Error *error)
{
    StoredFile file;
    Medals held;
    open_medals(&file, STORED_TO_CHANGE, &held);
    Date today = clock_date(time(NULL), ZONE_LOCAL, "%Y-%m-%d");
    // The document is changed in place, so that medals which this game lacks are kept.
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++)
        if (earned & ~held.earned & medal_bit(medal))
            json_object_set_new(json_object_get(file.root, "medals"), MEDALS[medal].name,
                                json_string(today.text));
    bool written = stored_write_json(&file, json_incref(file.root), error);
    profile_file_close(&file, notice);
    return written;
}
