// Counts the elements that differ by more than rounding explains. A NaN always differs.
kernel void floats(global const float *a, global const float *b, global int *differences)
{
    const size_t i = get_global_id(0);
    if (!(fabs(a[i] - b[i]) <= 1e-4f * fmax(1.0f, fabs(a[i]))))
        atomic_inc(differences);
}

kernel void ints(global const int *a, global const int *b, global int *differences)
{
    const size_t i = get_global_id(0);
    if (a[i] != b[i])
        atomic_inc(differences);
}
