ARG PYTHON_IMAGE=python:3.13-slim-trixie
# Optional. The image has no Helm or Kustomize, since another version of either can render an app differently:
# the init container of deploy/ copies the repo-server's own into /opt/renderers. For a pod without that init
# container, name the repo-server's image here, and both are built in.
ARG ARGOCD_IMAGE

FROM ${ARGOCD_IMAGE:-${PYTHON_IMAGE}} AS argocd

FROM ${PYTHON_IMAGE} AS build
WORKDIR /src
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1 PIP_ONLY_BINARY=:all:
COPY constraints.txt ./
RUN python3 -m venv /opt/build \
    && /opt/build/bin/pip install --constraint constraints.txt setuptools
COPY pyproject.toml LICENSE README.md ./
COPY cmp cmp
RUN /opt/build/bin/pip wheel --no-build-isolation --no-deps --wheel-dir dist . \
    && python3 -m venv --without-pip /opt/autowave \
    && /opt/build/bin/pip --python /opt/autowave/bin/python install --no-compile \
        --constraint constraints.txt dist/*.whl \
    && python3 -m compileall -q --invalidation-mode unchecked-hash /opt/autowave/lib
ARG ARGOCD_IMAGE
COPY --from=argocd /usr/local/bin /argocd
RUN mkdir /built-in && if [ -n "$ARGOCD_IMAGE" ]; then cp /argocd/helm /argocd/kustomize /built-in; fi

FROM ${PYTHON_IMAGE}
# Kustomize runs git for remote bases, and Helm's date functions read tzdata.
# Python's images come without the standard library's bytecode, and a read-only root cannot cache it.
RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends \
        ca-certificates git tini tzdata \
    && rm -rf /var/lib/apt/lists/* \
    && python3 -m compileall -q --invalidation-mode unchecked-hash -x '/(site-packages|tests?)/' \
        "$(python3 -c 'import sysconfig; print(sysconfig.get_path("stdlib"))')" \
    && groupadd --gid 999 argocd \
    && useradd --system --uid 999 --gid 999 --home-dir /home/argocd argocd \
    && mkdir -p /home/argocd/cmp-server/config /home/argocd/cmp-server/plugins /opt/renderers
COPY --from=build /built-in/ /usr/local/bin/
COPY --from=build /opt/autowave /opt/autowave
COPY --chmod=644 plugin.yaml /home/argocd/cmp-server/config/plugin.yaml
ENV PATH=/opt/autowave/bin:/opt/renderers:$PATH
USER 999
WORKDIR /home/argocd
# In the sidecar the pod replaces this with argocd-cmp-server, which the repo-server shares with it.
ENTRYPOINT ["argocd-autowave"]
