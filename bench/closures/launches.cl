kernel void guarded_saxpy(int count, float a, global const float *restrict x, global float *restrict y)
{
    const int i = get_global_id(0);
    if (i < count)
        y[i] += a * x[i];
}

kernel void gathered_saxpy(global const int *restrict from, float a, global const float *restrict x,
                           global float *restrict y)
{
    const int i = get_global_id(0);
    y[i] += a * x[from[i]];
}
