kernel void mandelbrot(int side, float step, int limit, global int *restrict counts)
{
    const int x = get_global_id(0), y = get_global_id(1);
    const float start_re = x * step - 2.0f, start_im = y * step - 1.5f;
    float re = 0.0f, im = 0.0f;
    int count;
    for (count = 0; count < limit && re * re + im * im <= 4.0f; count++) {
        const float next_re = re * re - im * im + start_re;
        im = 2.0f * re * im + start_im;
        re = next_re;
    }
    counts[y * side + x] = count;
}
