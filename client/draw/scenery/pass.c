#include "draw/scenery/pass.h"

void pass_each_run(const Pass *pass, TileTest *belongs, DrawRun *draw)
{
    Rect view = rect_grown(pass->view->camera, TILE_PIXELS, TILE_PIXELS);
    int32_t last = tile_at(view.x + view.width);
    for (int32_t row = tile_at(view.y); row <= tile_at(view.y + view.height); row++) {
        for (int32_t column = tile_at(view.x); column <= last; column++) {
            int32_t start = column;
            while (column <= last && belongs(pass, column, row))
                column++;
            if (column > start)
                draw(pass, (Rect){tile_edge(start), tile_edge(row), tile_edge(column - start), TILE_PIXELS});
        }
    }
}
