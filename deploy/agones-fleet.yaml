# UNTESTED: this has never been applied to a cluster. See docs/hosting.md.
apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: paper-matinee
spec:
  replicas: 2
  template:
    spec:
      ports:
        - name: game
          portPolicy: Dynamic
          containerPort: 7490
          protocol: UDP
      health:
        periodSeconds: 5
        failureThreshold: 3
      template:
        spec:
          # How long a drain may last. After it the server is killed.
          terminationGracePeriodSeconds: 3600
          containers:
            - name: server
              image: localhost/paper-matinee # wherever you pushed it
              command: [agones-run, --max-rooms, "200", --key-file, /key/server-key.json,
                        --control, /run/paper-matinee/control]
              resources:
                requests: {cpu: "1", memory: 256Mi}
              volumeMounts:
                - {name: key, mountPath: /key, readOnly: true}
          # One key for all, since an address and port pass from one server to the next.
          volumes:
            - name: key
              secret: {secretName: paper-matinee-key}
