"""Times scikit-learn on the jobs of `bench/rubix.php --tables=all`, in float32. Arguments choose jobs."""

import gzip
import os
import sys
import time

import numpy as np
import sklearn
from sklearn import cluster, decomposition, manifold, neighbors

FOLDER = os.environ.get("FASHION_MNIST", "/usr/share/datasets/fashion-mnist")


def read(name: str, header: int) -> np.ndarray:
    path = f"{FOLDER}/{name}-ubyte"
    with open(path, "rb") if os.path.exists(path) else gzip.open(f"{path}.gz") as file:
        return np.frombuffer(file.read(), np.uint8, offset=header)


x, queries = (read(f"{half}-images-idx3", 16).reshape(-1, 784) / np.float32(255) for half in ("train", "t10k"))
y, answers = (read(f"{half}-labels-idx1", 8) for half in ("train", "t10k"))


def k_means() -> float:
    model = cluster.KMeans(10, n_init=1, max_iter=10, random_state=1).fit(x)
    return model.transform(x).min(axis=1).mean()


def manhattan() -> float:
    guesses = neighbors.KNeighborsRegressor(p=1).fit(x, y).predict(queries)
    return np.sqrt(np.mean((guesses - answers) ** 2))


def pca() -> float:
    model = decomposition.PCA(9)
    model.fit_transform(x)
    return 1 - model.explained_variance_ratio_.sum()


def tsne() -> float:
    points = manifold.TSNE(random_state=1).fit_transform(x)
    nearest = neighbors.NearestNeighbors().fit(points).kneighbors(points[:1000], 2, return_distance=False)
    return np.mean(y[nearest[:, 1]] == y[:1000])


JOBS = {
    "knn": lambda: neighbors.KNeighborsClassifier().fit(x, y).score(queries, answers),
    "knn-manhattan": manhattan,
    "k-means": k_means,
    "dbscan": lambda: np.mean(cluster.DBSCAN(4.0).fit_predict(x) == -1),
    "tsne": tsne,
    "pca": pca,
}
print(f"| scikit-learn {sklearn.__version__} | ms | Score |\n|---|---|---|")
for job in sys.argv[1:] or JOBS:
    start = time.perf_counter()
    score = JOBS[job]()
    print(f"| {job} | {(time.perf_counter() - start) * 1e3:,.0f} | {score:.3f} |", flush=True)
