kernel void stencil(int width, int height, global const float *restrict in, global float *restrict out)
{
    const int x = get_global_id(0), y = get_global_id(1);
    const int i = y * width + x;
    if (x > 0 && x < width - 1 && y > 0 && y < height - 1)
        out[i] = 0.2f * (in[i] + in[i - 1] + in[i + 1] + in[i - width] + in[i + width]);
    else
        out[i] = in[i];
}
