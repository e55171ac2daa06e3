// The network graph (F3): round trip, the delay of others, packet loss and corrections over the last half
// minute.
#include "screens/hud/hud_private.h"

#include "base/translation.h"

enum { BAR_WIDTH = 2, GRAPH_HEIGHT = 20, GRAPH_PITCH = 43, GRAPH_COUNT = 4 };

// The scale runs to `min_top`, or to the highest value if that is more.
static void draw_graph(const UiContext *ui, Vec at, const float *values, float min_top, Colour colour)
{
    float top = min_top;
    for (int i = 0; i < NET_STATS_SAMPLES; i++)
        top = fmaxf(top, values[i]);
    shape_rect(ui->canvas, (Rect){at.x, at.y, NET_STATS_SAMPLES * BAR_WIDTH, GRAPH_HEIGHT}, COLOUR_BUFF);
    for (int i = 0; i < NET_STATS_SAMPLES; i++) {
        float height = ceilf(GRAPH_HEIGHT * values[i] / top);
        shape_rect(ui->canvas,
                   (Rect){at.x + (float)(i * BAR_WIDTH), at.y + GRAPH_HEIGHT - height, BAR_WIDTH, height},
                   colour);
    }
    ui_draw_figures(ui, ui_format("%.0f", (double)top).text,
                    (LabelStyle){{at.x + 3, at.y + 11}, 10, COLOUR_INK, ALIGN_LEFT, 0});
}

void net_graph_draw(const UiContext *ui, const NetStats *stats)
{
    int lost_per_mille = (int)roundf(stats->loss * 1000);
    const struct {
        const char *title;
        UiText now;
        float min_top;
        Colour colour;
    } graphs[GRAPH_COUNT] = {
        {TR("Round trip"), ui_format(TR("%.0f ms"), (double)stats->rtt_ms), 100, COLOUR_TEAL},
        {TR("Others shown late by"), ui_format(TR("%.0f ms"), (double)stats->others_delay_ms), 100,
         COLOUR_TEAL},
        {TR("Loss"), ui_format(TR("%d.%d%%"), lost_per_mille / 10, lost_per_mille % 10), 10, COLOUR_CORAL},
        {TR("Corrections"), ui_format_number(stats->corrections), 4, COLOUR_PLUM},
    };
    float values[GRAPH_COUNT][NET_STATS_SAMPLES];
    for (int i = 0; i < NET_STATS_SAMPLES; i++) {
        values[0][i] = stats->history[i].rtt_ms;
        values[1][i] = stats->history[i].others_delay_ms;
        values[2][i] = stats->history[i].loss * 100;
        values[3][i] = (float)stats->history[i].corrections;
    }
    ui_draw_panel(ui, (Rect){70, 176, 268, 15 + GRAPH_PITCH * GRAPH_COUNT}, COLOUR_CREAM);
    for (int graph = 0; graph < GRAPH_COUNT; graph++) {
        float y = (float)(198 + GRAPH_PITCH * graph);
        ui_draw_label(ui, graphs[graph].title, (LabelStyle){{84, y}, 13, COLOUR_PLUM, ALIGN_LEFT, 150});
        ui_draw_figures(ui, graphs[graph].now.text, (LabelStyle){{324, y}, 14, COLOUR_INK, ALIGN_RIGHT, 0});
        draw_graph(ui, (Vec){84, y + 5}, values[graph], graphs[graph].min_top, graphs[graph].colour);
    }
}
