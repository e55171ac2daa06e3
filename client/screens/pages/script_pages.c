#include "screens/pages/script_pages.h"

#include "base/translation.h"

#include <string.h>

const ScriptPage SCRIPT_PAGES[SCRIPT_PAGE_COUNT] = {
    {"orchard", TR_LATER("Rules"),
     TR_LATER("A PLAY, by Me. Rule 1, no talking. Rule 2, I do the talking.\n"
              "Act One is an orchard. They are all pears because my apples go pointed at the top.\n"
              "Tansy stands at the back. She is NOT being punished. I am saving her up.")},
    {"transformation", TR_LATER("My best invention"),
     TR_LATER("You pull the tab and everything is somewhere else. I showed Father and said, wouldn’t it be "
              "awful if it did that really.\n"
              "He looked at Mother. Mother said, who wants an egg.\n"
              "Nobody clapped so I did it nineteen more times.")},
    {"flat-iron", TR_LATER("Spring cleaning"),
     TR_LATER("I have borrowed the iron to hold the trees down. Mother wants it for the curtains, which she "
              "has taken off ALL the windows.\n"
              "I said you can’t have a house with no curtains, how will people know when it has started.\n"
              "She says it is spring cleaning. It is October.")},
    {"sea", TR_LATER("The good scissors"),
     TR_LATER("There has been a Row. I said a porridge box is practically cloth. Mother said she had only "
              "just packed them, and then she said she meant put them away.\n"
              "Father asked how would I like to live by the sea.\n"
              "I said no thank you, I have made one.")},
    {"shadow-play", TR_LATER("After lights out"),
     TR_LATER(
         "I can do a rabbit, a swan, and a wolf with something the matter with it.\n"
         "Downstairs they are saying Saturday, and van, and you tell her, no you. It is probably a pony.\n"
         "I have made the wolf louder. He is not frightened. He just likes the lamp left on.")},
    {"draught-excluder", TR_LATER("Keep out"),
     TR_LATER(
         "Granny knitted him to stop things getting in. I have put him along the attic door and told him it "
         "means men too.\n"
         "Two came and measured the piano. One said, and is this the little lady who is off on her travels.\n"
         "I said he had the wrong little lady.")},
    {"loft", TR_LATER("Not convenient"),
     TR_LATER("They have told me. I have told them it is not convenient, we open on Saturday and the Moon is "
              "not dry.\n"
              "I live up here now. I have four biscuits.\n"
              "Father sat on the stairs a long time. He said there might be room in the van if it folds "
              "flat. It does NOT fold flat. I made it to last.")},
    {"behind-the-scenes", TR_LATER("Labels"),
     TR_LATER("From the back it is only seed catalogue and breakfast. My bedroom is like that now. There are "
              "squares where the pictures were.\n"
              "Everything important has to be written on or it gets lost, so I have put Tansy’s line on her "
              "back.\n"
              "Mother says they will send for it later. She said it to the wall.")},
    {"understudy", TR_LATER("Just in case"),
     TR_LATER(
         "I drew round my hand so there is somebody to do the voices if I am ever called away. It has "
         "learned everybody and never makes a fuss.\n"
         "Today it asked (I did the asking) who IT is meant to be. I said don’t be silly, there isn’t time.\n"
         "That was not a nice thing to say to a hand.")},
    {"pit", TR_LATER("Surprise"),
     TR_LATER("(Do not let the Understudy see this.)\n"
              "After Tansy’s line, enter THE GLOVE, as Itself. It is not being anybody. It comes right down "
              "to the front and waves goodbye.\n"
              "It has to be the Glove because it is my hand, and I don’t think I shall be able to.\n"
              "That’s tea. Back in a minute.")},
};

const ScriptPage *script_page_of(const Level *stage)
{
    for (const ScriptPage *page = SCRIPT_PAGES; page < SCRIPT_PAGES + SCRIPT_PAGE_COUNT; page++)
        if (strcmp(page->stage, stage->name) == 0)
            return page;
    return NULL;
}

const Level *script_page_stage(const ScriptPage *page, const Playlist *show)
{
    for (int32_t stage = 0; stage < show->act_count; stage++)
        if (script_page_of(show->acts[stage]) == page)
            return show->acts[stage];
    return NULL;
}

bool script_page_is_found(const ScriptPage *page, const Playlist *show, const Collection *collection)
{
    for (int32_t stage = 0; stage < show->act_count; stage++)
        if (collection->stages[stage].page && script_page_of(show->acts[stage]) == page)
            return true;
    return false;
}

int32_t script_pages_found(const Playlist *show, const Collection *collection)
{
    int32_t count = 0;
    for (int32_t at = 0; at < SCRIPT_PAGE_COUNT; at++)
        count += script_page_is_found(&SCRIPT_PAGES[at], show, collection);
    return count;
}
