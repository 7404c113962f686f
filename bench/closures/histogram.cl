kernel void histogram(int bins, global const float *restrict values, global int *restrict counts)
{
    const int i = get_global_id(0);
    atomic_add(&counts[(int)(values[i] * bins)], 1);
}
