#include "bot/prover/input_tree.h"

#include <assert.h>
#include <stdlib.h>

bool input_tree_create(InputTree *log)
{
    *log = (InputTree){calloc(INPUT_TREE_CAP, sizeof(InputRun)), ROOT_RUN + 1, ROOT_RUN + 1};
    return log->runs != NULL;
}

void input_tree_destroy(InputTree *log)
{
    free(log->runs);
    *log = (InputTree){0};
}

int32_t input_tree_add(InputTree *log, int32_t last, uint16_t keys)
{
    InputRun *hold = &log->runs[last];
    if (last >= log->committed && hold->keys == keys && hold->ticks < UINT16_MAX) {
        hold->ticks++;
        return last;
    }
    assert(log->count < INPUT_TREE_CAP);
    log->runs[log->count] = (InputRun){last, keys, 1};
    return log->count++;
}

void input_tree_commit(InputTree *log)
{
    log->committed = log->count;
}

void input_tree_roll_back(InputTree *log)
{
    log->count = log->committed;
}

int32_t input_tree_ticks(const InputTree *log, int32_t last)
{
    int32_t ticks = 0;
    for (; last != ROOT_RUN; last = log->runs[last].parent)
        ticks += log->runs[last].ticks;
    return ticks;
}

void input_tree_to_intents(const InputTree *log, int32_t last, Intent *intents)
{
    int32_t end = input_tree_ticks(log, last);
    for (; last != ROOT_RUN; last = log->runs[last].parent) {
        InputRun hold = log->runs[last];
        for (int32_t tick = hold.ticks - 1; tick >= 0; tick--)
            intents[--end] = intent_of_keys(hold.keys, tick == 0 ? log->runs[hold.parent].keys : hold.keys);
    }
}
